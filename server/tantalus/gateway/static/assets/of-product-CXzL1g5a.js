import{u as t,D as s,j as a,a as r,t as e,T as i,z as o,b as n,G as d,a9 as c}from"./index-D1Lp0w0W.js";import{a as l}from"./action-D5--MBeV.js";import{R as h,a as m,S as p}from"./rows-BFX6q33g.js";import{C as u}from"./candidate-DGUwYnXJ.js";import{t as y}from"./strings-CKxXMNuc.js";import"./sliders-horizontal-DkYnluCq.js";import"./why-Dg7cNt_W.js";/* empty css            */
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f=[["path",{d:"M21 5H3"}],["path",{d:"M10 12H3"}],["path",{d:"M10 19H3"}],["circle",{cx:"17",cy:"15",r:"3"}],["path",{d:"m21 19-1.9-1.9"}]];function j({watcher:{id:j,config:v,discoveryIntervalH:g}}){const w=t(s.method.listCandidates,{watcherId:j}).data?.candidates??[],b=l(async()=>{const{candidates:t,errors:a}=await n(s.method.runDiscovery,{watcherId:j});d([y.found(t),...t?[]:a].join(". "))});if(!a()&&!w.length)return null;const H=g>0&&v?.discovery?.queries.length&&!1!==v.discovery.enabled;return r(p,{title:y.title,children:[w.map(t=>r(u,{page:t},t.id)),a()&&r(h,{children:[r(m,{onClick:b.busy?void 0:b.run,start:r(e,{icon:i}),title:b.busy?y.searching:y.search,detail:y.searchDetail}),r(m,{to:`/product/${j}/discovery`,start:r(e,{icon:f}),title:y.settings,detail:H?y.every(o(g*c)):y.onRequest})]})]})}export{j as default};
