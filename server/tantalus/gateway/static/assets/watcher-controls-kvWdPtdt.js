import{x as r,a as o,R as i,y as u,c as l,B as n,l as m,k as h,W as d,t as k,f as p,z as f}from"./index-DaG7lWQD.js";import{c as y}from"./trouble-D0QrnrKq.js";import{a as e,s as b,d as C}from"./watcher-actions-CoGYBlVE.js";import{P as W,a as w}from"./files-DPDqG0tg.js";import{T as P}from"./search-BvpN9sZr.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const I=[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z"}],["path",{d:"m15 5 4 4"}]];function R({watcher:c}){const a=r(async()=>{const{checked:t,result:s}=await h(d.method.runWatcher,{watcherId:c.id});k(s?p(s.problem||s.summary):y(t))});return o(u,{icon:i,label:e.check,busy:a.busy,onClick:a.run})}function T({watcher:{id:c,enabled:a}}){const t=r(()=>b([c],!a)),s=r(()=>C([c]).then(()=>f("/watching")));return l()?o("div",{class:"pair",children:[o(n,{icon:a?W:w,busy:t.busy,onClick:t.run,children:a?e.pause:e.resume}),o(n,{kind:"danger",icon:P,busy:s.busy,onClick:s.run,children:m.delete})]}):null}export{R as C,I as P,T as W};
