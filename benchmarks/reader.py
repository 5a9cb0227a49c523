"""What reading a page costs, as a ratio to a bare lxml parse of the same bytes.

Each page is parsed and read in turn, in CPU time. The best of several rounds counts, and what the reader remembers
between pages is forgotten before each round.
"""

import argparse
import functools
import gc
import re
import time
from collections.abc import Callable

from corpus import Saved, add_index_argument, saved_pages
from lxml import etree

from tantalus.cli import tuning
from tantalus.read.page import read_page

ROUNDS = 5


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def forget_pages() -> None:
    """Bounded caches hold pieces of pages; unbounded ones hold only the reader's own tables."""
    for each in gc.get_objects():
        if isinstance(each, functools._lru_cache_wrapper) and each.cache_parameters()["maxsize"]:
            each.cache_clear()
    re.purge()


def measure(pages: list[Saved]) -> tuple[list[float], list[float]]:
    parsing, reading = [float("inf")] * len(pages), [float("inf")] * len(pages)
    for _ in range(ROUNDS):
        forget_pages()
        for index, page in enumerate(pages):
            parsing[index] = min(parsing[index], cpu_seconds(etree.HTML, page.body))
            reading[index] = min(reading[index], cpu_seconds(read_page, page.body, page.url))
    return parsing, reading


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_index_argument(parser)
    pages = saved_pages(parser.parse_args().index)
    tuning.before_threads_start()  # as the daemon runs
    parsing, reading = measure(pages)
    print(f"{len(pages)} pages, mean {sum(len(page.body) for page in pages) / len(pages) / 1000:.0f} kB")
    print(f"parse {1000 * sum(parsing) / len(pages):.1f} ms, read {1000 * sum(reading) / len(pages):.1f} ms a page")
    print(f"ratio {sum(reading) / sum(parsing):.2f}; slowest page {1000 * max(reading):.0f} ms")


if __name__ == "__main__":
    main()
