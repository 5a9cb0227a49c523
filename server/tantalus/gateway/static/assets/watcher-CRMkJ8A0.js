import{o as l,a,a3 as d,$ as m,N as s,v as c,P as p,J as h,a4 as f}from"./index-BxELzQtq.js";import{C as u,P as v,W as M}from"./watcher-controls-BQLH77Tt.js";import{S,R,a as N}from"./files-C2vM2T3Z.js";import{S as P}from"./index-C61omwK3.js";import{t as i}from"./strings-tDJC14on.js";import{S as W}from"./search-BISUOZa0.js";import"./trouble-BwlkDM_q.js";import"./watcher-actions-BMRwrlPa.js";import"./fields-joTydiEu.js";import"./why-2atmKork.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const k=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function F({detail:{watcher:t,infoSources:n,warnings:r}}){if(!t)return null;const o=l()&&a(m,{children:[a(u,{watcher:t}),a(d,{icon:v,label:i.edit,to:`/stories/${t.id}/edit`})]});return a(p,{title:t.name,parent:"/watching",actions:o,wide:!0,children:[!t.enabled&&a(s,{tone:"neutral",children:i.paused}),[t.lastError,...r].filter(Boolean).map(e=>a(s,{children:c(e)},e)),a("div",{class:"columns",children:[a(P,{watcherId:t.id}),a("div",{class:"stack loose",children:[a(S,{title:i.sources,children:a(R,{children:n.map(e=>a(x,{source:e},`${e.kind} ${e.value}`))})}),a(M,{watcher:t})]})]})]})}function x({source:{kind:t,value:n,label:r,lastReadTs:o,lastError:e}}){return a(N,{start:a(f,{icon:t==="search"?W:t==="feed"?k:$,tone:e?"warn":"accent"}),title:r||n,detail:e?c(e):o?h(o):i.notRead})}export{F as default};
