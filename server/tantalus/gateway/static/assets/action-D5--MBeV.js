import{s as t,aa as n,J as a,H as s,G as r}from"./index-D1Lp0w0W.js";
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const o=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];function e(n,r){const[o,e]=t({busy:!1});return{run:async function(...t){e({busy:!0});try{await n(...t),e({busy:!1})}catch(o){const t=a(o);e({busy:!1,problem:t}),r?.(t)}s()},...o}}function u(t){return e(t,t=>r(t.message))}function c(s){const[r,o]=t({}),[e,u]=t(0);return n(()=>{const t=new AbortController;return o({}),s(t.signal).then(t=>o({data:t}),n=>t.signal.aborted||o({problem:a(n)})),()=>t.abort()},[e]),{...r,retry:()=>u(e+1)}}export{o as P,u as a,c as b,e as u};
