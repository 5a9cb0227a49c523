import{a as c,s as d,a$ as u,ai as l,H as p,L as g}from"./index-OpcK0SC_.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["path",{d:"M10.268 21a2 2 0 0 0 3.464 0"}],["path",{d:"M22 8c0-2.3-.8-4.3-2-6"}],["path",{d:"M3.262 15.326A1 1 0 0 0 4 17h16a1 1 0 0 0 .74-1.673C19.41 13.956 18 12.499 18 8A6 6 0 0 0 6 8c0 4.499-1.411 5.956-2.738 7.326"}],["path",{d:"M4 2C2.8 3.7 2 5.7 2 8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const H=[["path",{d:"M10 5H3"}],["path",{d:"M12 19H3"}],["path",{d:"M14 3v4"}],["path",{d:"M16 17v4"}],["path",{d:"M21 12h-9"}],["path",{d:"M21 19h-5"}],["path",{d:"M21 5h-7"}],["path",{d:"M8 10v4"}],["path",{d:"M8 12H3"}]],M="1200px";function m(t){return c(f,{...t},JSON.stringify(t.input))}function f({method:t,input:s,children:a}){const[i,h]=d([""]);function o(r,e){h(n=>e===(n[r+1]??"")?n:e?[...n.slice(0,r+1),e,...n.slice(r+2)]:n.slice(0,r+1))}return c("div",{class:"paged",children:i.map((r,e)=>c(P,{startsNear:e===0,children:c(v,{method:t,input:{...s,pageToken:r},onNext:n=>o(e,n),children:n=>a(n,e===0)})},e))})}function v(t){const s=p(t.method,t.input),a=s.data?.nextPageToken;return l(()=>{a!==void 0&&t.onNext(a)},[a]),c(g,{query:s,children:i=>t.children(i,!1)})}function P({startsNear:t,children:s}){const a=u(null),[i,h]=d(t?void 0:1);return l(()=>{const o=new IntersectionObserver(r=>{const e=r.at(-1);h(e?.isIntersecting?void 0:e?.boundingClientRect.height)},{rootMargin:M});return a.current&&o.observe(a.current),()=>o.disconnect()},[]),c("div",{ref:a,style:{height:i===void 0?"":`${i}px`},children:i===void 0&&s})}export{y as B,m as P,H as S};
