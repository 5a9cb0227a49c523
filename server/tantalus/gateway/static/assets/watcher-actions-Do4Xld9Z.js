import{p as u,q as s,n as d,A as i,o as l,c as h,v as m,x as p}from"./index-gQ79Im-k.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const P=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]],{setWatchersEnabled:c,discardWatchers:f,restoreWatchers:g}=i.method,o=u({pause:["Pause","Pausar"],resume:["Resume","Reanudar"],paused:[s("Paused","# paused"),s("En pausa","# en pausa")],resumed:[s("Resumed","# resumed"),s("Reanudado","# reanudados")],deleted:[s("Deleted","# deleted"),s("Eliminado","# eliminados")]});async function b(e,a){const{changedIds:t}=await d(c,{watcherIds:e,enabled:a});if(!t.length)return;const n=(a?o.resumed:o.paused)(t.length);r(n,()=>d(c,{watcherIds:t,enabled:!a}))}async function E(e){await d(f,{watcherIds:e}),r(o.deleted(e.length),()=>d(g,{watcherIds:e}))}function r(e,a){const t=()=>a().then(m,n=>r(p(n).message,a));l(e,{label:h.undo,run:t})}export{P,o as a,y as b,E as d,b as s};
