import{u as e,a as o,R as i,k as u,l,B as r,n as m,f as h,T as d,e as k,W as p,t as f,o as y,q as b}from"./index-BiTeNBhw.js";import{c as C}from"./trouble-Bka2NwWi.js";import{a as n,s as W,d as w}from"./watcher-actions-C7gaZhgx.js";import{P}from"./menu-DRsMnIBu.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const R=[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z"}],["path",{d:"m15 5 4 4"}]];function T({watcher:c}){const a=e(async()=>{const{checked:t,result:s}=await k(p.method.runWatcher,{watcherId:c.id});f(s?y(s.problem||s.summary):C(t))});return o(u,{icon:i,label:n.check,busy:a.busy,onClick:a.run})}function q({watcher:{id:c,enabled:a}}){const t=e(()=>W([c],!a)),s=e(()=>w([c]).then(()=>b("/watching")));return l()?o("div",{class:"pair",children:[o(r,{icon:a?m:P,busy:t.busy,onClick:t.run,children:a?n.pause:n.resume}),o(r,{kind:"danger",icon:d,busy:s.busy,onClick:s.run,children:h.delete})]}):null}export{T as C,R as P,q as W};
