import{j as a,a as t,k as r,$ as s,N as e,P as i,a2 as o,t as n}from"./index-D1Lp0w0W.js";import{f as c}from"./daemon-words-BNfb4H_0.js";import{C as d,P as l,W as m}from"./watcher-controls-L2TkFcKV.js";import{S as h,R as p,a as u}from"./rows-BFX6q33g.js";import{S as j}from"./index-BsmIDZcC.js";import{t as f}from"./strings-BWhZKO-U.js";import{a as w}from"./sliders-horizontal-DkYnluCq.js";import"./action-D5--MBeV.js";import"./trouble-CK4Dy9KD.js";import"./watcher-actions-CKnwSYdC.js";import"./menu-EZRYEbqw.js";import"./trash-DzVlFW95.js";import"./fields-D6itveIx.js";import"./paged-Bwvo94al.js";import"./why-Dg7cNt_W.js";/* empty css            */
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]],v=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */function b({detail:{watcher:o,infoSources:n,warnings:u}}){if(!o)return null;const w=a()&&t(s,{children:[t(d,{watcher:o}),t(r,{icon:l,label:f.edit,to:`/stories/${o.id}/edit`})]});return t(i,{title:o.name,parent:"/watching",actions:w,wide:!0,children:[!o.enabled&&t(e,{tone:"neutral",children:f.paused}),[o.lastError,...u].filter(Boolean).map(a=>t(e,{children:c(a)},a)),t("div",{class:"columns",children:[t(j,{watcherId:o.id}),t("div",{class:"stack loose",children:[t(h,{title:f.sources,children:t(p,{children:n.map(a=>t(g,{source:a},`${a.kind} ${a.value}`))})}),t(m,{watcher:o})]})]})]})}function g({source:{kind:a,value:r,label:s,lastReadTs:e,lastError:i}}){return t(u,{start:t(n,{icon:"search"===a?w:"feed"===a?v:M,tone:i?"warn":"accent"}),title:s||r,detail:i?c(i):e?o(e):f.notRead})}export{b as default};
