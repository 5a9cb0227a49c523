import{a as r}from"./index-gQ79Im-k.js";import{P as s}from"./picture-B1oClw1O.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const l=[["path",{d:"M15 3h6v6"}],["path",{d:"M10 14 21 3"}],["path",{d:"M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6"}]];function h({image:n,name:d,over:i,summary:t,children:e}){return r("div",{class:"card padded stack",children:[r("div",{class:"hero",children:[r(s,{image:n,name:d,size:"large"}),r("div",{class:"stack tight",children:[i,r("h2",{class:"two-lines",children:d}),t]})]}),e]})}function o({figures:n}){const d=n.filter(([,i])=>i);return d.length?r("dl",{class:"figures",children:d.map(([i,t])=>r("div",{children:[r("dt",{children:i}),r("dd",{children:t})]},i))}):null}export{l as E,o as F,h as H};
