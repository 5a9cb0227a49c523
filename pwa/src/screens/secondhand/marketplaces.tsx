import { useQuery } from "../../api/query";
import { isAdmin } from "../../api/session";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { SettingsForm, useSetting } from "../../parts/setting-fields";
import { SelectField } from "../../ui/fields";
import { Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Section } from "../../ui/rows";
import { countriesWithMarkets, useMarkets } from "./markets";
import { t } from "./strings";

/** The household's country, and its keys for eBay. */
export default function Marketplaces() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  const markets = useMarkets();
  const setting = useSetting();
  const names = markets.filter(({ isDefault }) => isDefault).map(({ name }) => name);
  return (
    <Page title={t.markets} parent="/settings">
      <Loaded query={query}>
        {(status) => (
          <>
            <div class="card padded">
              <Editable>
                <SelectField
                  label={t.country}
                  hint={names.length ? t.countryHint({ markets: names.join(", ") }) : t.countryHasNone}
                  options={[{ value: "", label: t.countryAuto }, ...countriesWithMarkets(markets)]}
                  value={status.settings["market.country"] ?? ""}
                  onChange={(country) => setting.run("market.country", country)}
                />
              </Editable>
            </div>
            {isAdmin() && (
              <Section title={t.ebay} note={t.ebayNote}>
                <SettingsForm
                  status={status}
                  fields={[
                    { name: "EBAY_CLIENT_ID", label: t.ebayId, kind: "secret" },
                    { name: "EBAY_CLIENT_SECRET", label: t.ebaySecret, kind: "secret" },
                  ]}
                />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
