import{a as e,I as a}from"./index-D1Lp0w0W.js";import{a as t}from"./sliders-horizontal-DkYnluCq.js";
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const n=[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16"}],["path",{d:"M8 16H3v5"}]];function r({label:n,value:r,onInput:o}){return e("div",{class:"search",children:[e(a,{of:t,size:18}),e("input",{class:"input",type:"search","aria-label":n,placeholder:n,maxLength:200,value:r,onInput:e=>o(e.currentTarget.value)})]})}function o(e,a,t){const n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:a})),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}export{n as R,r as S,o as d};
