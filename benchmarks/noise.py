"""Holds what counts as noise against the saved pages: with all of it rewritten, each must read as it did."""

import argparse
import time

from corpus import add_index_argument, saved_pages

from tantalus.read.noise import noise_in, steady_digest
from tantalus.read.page import read_page

_OTHERS = bytes.maketrans(b"0123456789abcdef", b"1234567890bcdefa")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_index_argument(parser)
    pages, noisy, differing, digest_s = saved_pages(parser.parse_args().index), 0, [], 0.0
    for page in pages:
        started, digest = time.process_time(), steady_digest(page.body)
        digest_s += time.process_time() - started
        rewritten = bytearray(page.body)
        for start, end in noise_in(page.body):
            rewritten[start:end] = page.body[start:end].translate(_OTHERS)
        if rewritten != page.body:
            noisy += 1
            is_skipped = steady_digest(bytes(rewritten)) == digest
            if not is_skipped or read_page(bytes(rewritten), page.url) != read_page(page.body, page.url):
                differing.append(page.name)
    print(f"{noisy} of {len(pages)} pages hold noise. A digest takes {1000 * digest_s / len(pages):.1f} ms.")
    if differing:
        raise SystemExit(f"With other noise, these have another digest or reading: {', '.join(differing)}")


if __name__ == "__main__":
    main()
