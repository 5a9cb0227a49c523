import{u as n,a as o,R as i,n as u,o as l,B as e,q as h,h as m,g as d,W as k,t as p,v as y,x as b}from"./index-BxELzQtq.js";import{c as f}from"./trouble-BwlkDM_q.js";import{a as r,s as C,d as W}from"./watcher-actions-BMRwrlPa.js";import{P as w,T as g}from"./files-C2vM2T3Z.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const I=[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z"}],["path",{d:"m15 5 4 4"}]];function R({watcher:c}){const a=n(async()=>{const{checked:t,result:s}=await d(k.method.runWatcher,{watcherId:c.id});p(s?y(s.problem||s.summary):f(t))});return o(u,{icon:i,label:r.check,busy:a.busy,onClick:a.run})}function T({watcher:{id:c,enabled:a}}){const t=n(()=>C([c],!a)),s=n(()=>W([c]).then(()=>b("/watching")));return l()?o("div",{class:"pair",children:[o(e,{icon:a?w:h,busy:t.busy,onClick:t.run,children:a?r.pause:r.resume}),o(e,{kind:"danger",icon:g,busy:s.busy,onClick:s.run,children:m.delete})]}):null}export{R as C,I as P,T as W};
