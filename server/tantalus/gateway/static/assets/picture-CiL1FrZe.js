import{f as o,K as l,a as n,O as p,Q as d}from"./index-CUjKzGBF.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const i=[["path",{d:"M10.268 21a2 2 0 0 0 3.464 0"}],["path",{d:"M15 8h6"}],["path",{d:"M18 5v6"}],["path",{d:"M20.002 14.464a9 9 0 0 0 .738.863A1 1 0 0 1 20 17H4a1 1 0 0 1-.74-1.673C4.59 13.956 6 12.499 6 8a6 6 0 0 1 8.75-5.332"}]];function h(t,e){const[s,r]=o(t);return l(()=>{const a=setTimeout(()=>r(t),e);return()=>clearTimeout(a)},[t,e]),s}function m({image:t="",name:e,icon:s,size:r="small"}){const[a,c]=o("");return n("span",{class:`picture ${r}`,"aria-hidden":"true",children:p(t)&&t!==a?n("img",{src:`/api/picture?url=${encodeURIComponent(t)}`,alt:"",loading:"lazy",onError:()=>c(t)}):s?n(d,{of:s,size:r==="small"?24:40}):/[\p{L}\p{N}]/u.exec(e)?.[0].toUpperCase()})}export{i as B,m as P,h as u};
