import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { DigestEvery, PriceService, type Weekday } from "../../gen/tantalus/v1/prices_pb";
import { sentence } from "../../lib/format";
import { locale } from "../../lib/i18n";
import { OneOf, SelectField } from "../../ui/fields";
import { Section } from "../../ui/rows";
import { t } from "./strings";

const { getDigest, setDigest } = PriceService.method;
const BULLET = "• ";
const HALF_HOURS = Array.from({ length: 48 }, (_, n) => `${String(n >> 1).padStart(2, "0")}:${n % 2 ? "30" : "00"}`);

/** 2024 began on a Monday, as the days' numbers do. */
function weekdays() {
  const names = new Intl.DateTimeFormat(locale.value, { weekday: "long" });
  return [1, 2, 3, 4, 5, 6, 7].map((day) => ({
    value: day as Weekday,
    label: sentence(names.format(new Date(2024, 0, day))),
  }));
}

function times(chosen: string) {
  const names = new Intl.DateTimeFormat(locale.value, { timeStyle: "short" });
  return [...new Set([...HALF_HOURS, chosen])]
    .sort()
    .map((value) => ({ value, label: names.format(new Date(`2024-01-01T${value}`)) }));
}

function byHeading(lines: string[]) {
  const parts: string[][] = [];
  for (const line of lines) {
    if (line.startsWith(BULLET)) parts.at(-1)?.push(line.slice(BULLET.length));
    else parts.push([line]);
  }
  return parts;
}

export function Digest() {
  const { data } = useQuery(getDigest, {});
  const choose = useAction((chosen: { every?: DigestEvery; at?: string; weekday?: Weekday }) =>
    call(setDigest, chosen),
  );
  if (!data) return null;
  return (
    <>
      <Section title={t.digest} note={t.digestHint}>
        <div class="card padded stack">
          <OneOf
            label={t.often}
            hideLabel
            segmented
            options={[
              { value: DigestEvery.OFF, label: t.off },
              { value: DigestEvery.DAILY, label: t.daily },
              { value: DigestEvery.WEEKLY, label: t.weekly },
            ]}
            value={data.every}
            onChange={(every) => choose.run({ every })}
          />
          {data.every !== DigestEvery.OFF && (
            <div class="pair">
              {data.every === DigestEvery.WEEKLY && (
                <SelectField
                  label={t.weekday}
                  options={weekdays()}
                  value={data.weekday}
                  onChange={(weekday) => choose.run({ weekday })}
                />
              )}
              <SelectField
                label={t.at}
                options={times(data.at)}
                value={data.at}
                onChange={(at) => choose.run({ at })}
              />
            </div>
          )}
        </div>
      </Section>
      <Section title={t.soFar}>
        <div class="card padded stack loose">
          {byHeading(data.lines).map(([heading, ...lines]) => (
            <div key={heading} class="stack tight">
              <strong>{heading}</strong>
              {lines.map((line) => (
                <p key={line} class="soft">
                  {line}
                </p>
              ))}
            </div>
          ))}
          {!data.lines.length && <p class="soft">{t.nothing}</p>}
        </div>
      </Section>
    </>
  );
}
