import{a,H as i,J as t,K as o,$ as d,s as h,p}from"./index-BE2X7efJ.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f=[["path",{d:"M15 3h6v6"}],["path",{d:"M10 14 21 3"}],["path",{d:"M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6"}]],c=p({noPrice:["No price","Sin precio"],was:["was","antes"],old:["Old reading","Dato antiguo"]});function m({amount:n,currency:e,large:s,faded:r}){return n?a("span",{class:`price${s?" large":""}${r?" faded":""}`,children:i(n,e)}):a("span",{class:"soft",children:c.noPrice})}function P({before:n,now:e,currency:s,share:r}){if(!n||!e||Number(n)<=Number(e))return null;const l=1-Number(e)/Number(n);return a(d,{children:[a("s",{class:"soft",children:[a("span",{class:"unseen",children:[c.was," "]}),i(n,s)]}),r&&l>=.005&&a(t,{tone:"accent",children:["−",o(l)]})]})}function N({state:n,stale:e}){const{label:s,tone:r}=h(n);return e?a(t,{tone:"warn",children:c.old}):a(t,{tone:r,children:s})}export{f as E,m as P,N as S,P as W};
