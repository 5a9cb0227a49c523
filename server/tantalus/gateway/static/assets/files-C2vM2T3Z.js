import{a as e,a2 as p,$ as f,au as v,ag as o,Q as i,g as l,W as d,am as w,bq as m,br as M,bs as b,a4 as g}from"./index-BxELzQtq.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const H=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const L=[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16"}],["path",{d:"M8 16H3v5"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const T=[["path",{d:"M10 5H3"}],["path",{d:"M12 19H3"}],["path",{d:"M14 3v4"}],["path",{d:"M16 17v4"}],["path",{d:"M21 12h-9"}],["path",{d:"M21 19h-5"}],["path",{d:"M21 5h-7"}],["path",{d:"M8 10v4"}],["path",{d:"M8 12H3"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const P=[["path",{d:"M10 11v6"}],["path",{d:"M14 11v6"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6"}],["path",{d:"M3 6h18"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2"}]];function j({title:a,action:s,note:t,children:c}){return e("section",{class:"section","aria-label":a,children:[e("div",{class:"section-head",children:[e("h2",{children:a}),s]}),c,t&&e("p",{class:"soft",children:t})]})}function S({children:a}){return e("ul",{class:"card rows",children:a})}function h({start:a,over:s,title:t,detail:c,end:n}){return e(f,{children:[a,e("span",{class:"row-text",children:[s,e("span",{class:"row-title two-lines",children:t}),c&&e("span",{class:"soft",children:c})]}),n&&e("span",{class:"row-end",children:n})]})}function k({to:a,onClick:s,...t}){const c=e(f,{children:[e(h,{...t}),(a||s)&&!t.end&&e(p,{of:y,size:18})]});return e("li",{children:a?e("a",{class:"row",href:`#${a}`,children:c}):s?e("button",{type:"button",class:"row",onClick:s,children:c}):e("div",{class:"row",children:c})})}function O({on:a,onChange:s,disabled:t,...c}){return e("li",{children:e("label",{class:"row",children:[e(h,{...c}),e("input",{class:"covering",type:"checkbox",role:"switch",checked:a,"aria-checked":a,disabled:t,onChange:n=>s(n.currentTarget.checked)}),e("span",{class:"switch"})]})})}function U({children:a,open:s,...t}){return e("details",{class:"card fold",open:s,children:[e("summary",{class:"row",children:[e(h,{...t}),e(p,{of:v,size:18})]}),e("div",{class:"stack",children:a})]})}const u={telegram:["Telegram","Telegram"],email:["E-mail","Correo"],slack:["Slack","Slack"],toast:["Server's desktop","Escritorio del servidor"],hub:["The family's other apps","Las otras apps de la familia"],"hub-notify":["Family hub","Centro familiar"]},R=["A device's notifications","Notificaciones de un dispositivo"];function x(a){return a.startsWith("push_")}function E(a,s=""){if(a===o.value?.pushChannel)return o.value.name;if(x(a))return/^Web Push to (.+)/.exec(s)?.[1]??i(R);const t=Object.hasOwn(u,a)&&u[a];return t?i(t):a}async function W(a,s,t={}){const{detail:c}=await l(d.method.getWatcher,{watcherId:a}),n=c?.watcher?.config??w(m);s(n),await l(d.method.updateWatcher,{watcherId:a,config:n,...t})}function z(a,{channels:s,policies:t,...c}){return W(a,r=>{r.channels=s??r.channels,r.policies=Object.assign(r.policies??w(M),t)},c)}function B({place:a}){return e(S,{children:b(a).map(({path:s,icon:t,label:c,detail:n})=>e(k,{to:s,start:e(g,{icon:t}),title:i(c),detail:n&&i(n)},s))})}function F(a,s,t){const c=document.createElement("a");c.href=URL.createObjectURL(new Blob([t],{type:s})),c.download=a,c.click(),setTimeout(()=>URL.revokeObjectURL(c.href),6e4)}export{U as F,B as M,H as P,S as R,j as S,P as T,k as a,h as b,E as c,F as d,O as e,W as f,L as g,T as h,x as i,z as j};
