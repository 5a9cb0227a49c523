import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { ShopperService } from "../../gen/tantalus/v1/shopper_pb";
import { go } from "../../lib/router";
import { common } from "../../lib/strings";
import type { Filing } from "../../parts/filing";
import { toast } from "../../ui/toast";
import { t } from "./strings";

export async function watchProduct(taskId: string, productId: string, below?: string, filing?: Filing) {
  const { target } = await call(ShopperService.method.watchShopping, { taskId, productId, below, ...filing });
  toast(t.watching, { label: common.open, run: () => go(`/product/${target?.watcherId}`) });
}

export function useWatch(taskId: string) {
  return useAction((productId: string) => watchProduct(taskId, productId));
}
