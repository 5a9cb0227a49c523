import{a,g as s,j as r,B as n,c as o,b as t,W as e,G as c,U as i}from"./index-D1Lp0w0W.js";import{a as m}from"./action-D5--MBeV.js";import{R as u,f as d}from"./daemon-words-BNfb4H_0.js";import{c as l}from"./trouble-CK4Dy9KD.js";import{a as h,s as p,d as b}from"./watcher-actions-CKnwSYdC.js";import{P as f,a as j}from"./menu-EZRYEbqw.js";import{T as y}from"./trash-DzVlFW95.js";
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z"}],["path",{d:"m15 5 4 4"}]];function k({watcher:r}){const n=m(async()=>{const{checked:a,result:s}=await t(e.method.runWatcher,{watcherId:r.id});c(s?d(s.problem||s.summary):l(a))});return a(s,{icon:u,label:h.check,busy:n.busy,onClick:n.run})}function C({watcher:{id:s,enabled:t}}){const e=m(()=>p([s],!t)),c=m(()=>b([s]).then(()=>i("/watching")));return r()?a("div",{class:"pair",children:[a(n,{icon:t?f:j,busy:e.busy,onClick:e.run,children:t?h.pause:h.resume}),a(n,{kind:"danger",icon:y,busy:c.busy,onClick:c.run,children:o.delete})]}):null}export{k as C,w as P,C as W};
