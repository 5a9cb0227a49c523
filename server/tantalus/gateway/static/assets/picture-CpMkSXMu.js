import{b as p,a as s,D as c,G as l}from"./index-BE2X7efJ.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const i=[["path",{d:"M21 12a9 9 0 1 1-9-9c2.52 0 4.93 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}]];function u({image:r="",name:t,icon:a,size:e="small"}){const[o,n]=p("");return s("span",{class:`picture ${e}`,"aria-hidden":"true",children:c(r)&&r!==o?s("img",{src:`/api/picture?url=${encodeURIComponent(r)}`,alt:"",loading:"lazy",onError:()=>n(r)}):a?s(l,{of:a,size:e==="small"?24:40}):/[\p{L}\p{N}]/u.exec(t)?.[0].toUpperCase()})}export{u as P,i as R};
