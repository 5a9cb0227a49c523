import{c as l,a as t,I as d,$ as m,N as s,P as p,x as h,_ as f}from"./index-CUjKzGBF.js";import{f as c}from"./daemon-words-D7RUkwyo.js";import{C as u,P as M,W as S}from"./watcher-controls-CXd0-H49.js";import{S as v,R,b as x}from"./menu-c0mRGCsU.js";import{S as N}from"./index-DWnoBhTl.js";import{t as i}from"./strings-BjzGtp-z.js";import{S as P}from"./files-DfOuXLHx.js";import"./confirm-Cuv7_Es1.js";import"./trouble-ucmblg6L.js";import"./watcher-actions-Dlzihdr6.js";import"./paged-Ct2a4PrY.js";import"./fields-B21Q8oKA.js";import"./why-BPbVzjow.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const W=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function j({detail:{watcher:o,infoSources:r,warnings:n}}){if(!o)return null;const a=l()&&t(m,{children:[t(u,{watcher:o}),t(d,{icon:M,label:i.edit,to:`/stories/${o.id}/edit`})]});return t(p,{title:o.name,parent:"/watching",actions:a,wide:!0,children:[!o.enabled&&t(s,{tone:"neutral",children:i.paused}),[o.lastError,...n].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(N,{watcherId:o.id}),t("div",{class:"stack loose",children:[t(v,{title:i.sources,children:t(R,{children:r.map(e=>t(b,{source:e},`${e.kind} ${e.value}`))})}),t(S,{watcher:o})]})]})]})}function b({source:{kind:o,value:r,label:n,lastReadTs:a,lastError:e}}){return t(x,{start:t(f,{icon:o==="search"?P:o==="feed"?$:W,tone:e?"warn":"accent"}),title:n||r,detail:e?c(e):a?h(a):i.notRead})}export{j as default};
