import{a as o,f as d,bg as u,K as l,u as v,L as f}from"./index-CUjKzGBF.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const N=[["polyline",{points:"22 12 16 12 14 15 10 15 8 12 2 12"}],["path",{d:"M5.45 5.11 2 12v6a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2v-6l-3.45-6.89A2 2 0 0 0 16.76 4H7.24a2 2 0 0 0-1.79 1.11"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M15 21v-5a1 1 0 0 0-1-1h-4a1 1 0 0 0-1 1v5"}],["path",{d:"M17.774 10.31a1.12 1.12 0 0 0-1.549 0 2.5 2.5 0 0 1-3.451 0 1.12 1.12 0 0 0-1.548 0 2.5 2.5 0 0 1-3.452 0 1.12 1.12 0 0 0-1.549 0 2.5 2.5 0 0 1-3.77-3.248l2.889-4.184A2 2 0 0 1 7 2h10a2 2 0 0 1 1.653.873l2.895 4.192a2.5 2.5 0 0 1-3.774 3.244"}],["path",{d:"M4 10.95V19a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-8.05"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const m=[["path",{d:"M10 11v6"}],["path",{d:"M14 11v6"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6"}],["path",{d:"M3 6h18"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2"}]],g="1200px";function I(t){return o(p,{...t},JSON.stringify(t.input))}function p({method:t,input:i,children:a}){const[r,h]=d([""]);function c(s,e){h(n=>e===(n[s+1]??"")?n:e?[...n.slice(0,s+1),e,...n.slice(s+2)]:n.slice(0,s+1))}return o("div",{class:"paged",children:r.map((s,e)=>o(P,{startsNear:e===0,children:o(M,{method:t,input:{...i,pageToken:s},onNext:n=>c(e,n),children:n=>a(n,e===0)})},e))})}function M(t){const i=v(t.method,t.input),a=i.data?.nextPageToken;return l(()=>{a!==void 0&&t.onNext(a)},[a]),o(f,{query:i,children:r=>t.children(r,!1)})}function P({startsNear:t,children:i}){const a=u(null),[r,h]=d(t?void 0:1);return l(()=>{const c=new IntersectionObserver(s=>{const e=s.at(-1);h(e?.isIntersecting?void 0:e?.boundingClientRect.height)},{rootMargin:g});return a.current&&c.observe(a.current),()=>c.disconnect()},[]),o("div",{ref:a,style:{height:r===void 0?"":`${r}px`},children:r===void 0&&i})}export{N as I,I as P,b as S,m as T};
