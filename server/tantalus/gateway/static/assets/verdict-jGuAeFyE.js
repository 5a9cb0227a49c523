import{k as m,c as p,K as h,X as k,a as c,I as E,B as D,f as I}from"./index-Qdrq1hSg.js";import{F as s,S as f}from"./secondhand_pb-FajejMu1.js";import{o as M}from"./watcher-actions-WZplqGMv.js";import{t as o}from"./invitation-B8isFPCG.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z"}],["path",{d:"m9 10 2 2 4-4"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const V=[["path",{d:"M9 14 4 9l5-5"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11"}]];function l(t,n){return I(f.method.setFindStatus,{listingId:t.id,status:n})}function N({find:t,brief:n,onDone:S}){const e=m(async a=>{await l(t,a),a===s.DISMISSED&&M(o.wasDismissed,()=>l(t,t.status)),S?.()});if(!p())return null;const d=[t.status===s.SAVED?{icon:B,label:o.unkeep,status:s.SEEN}:{icon:h,label:o.keep,status:s.SAVED},t.status===s.DISMISSED||t.status===s.GONE?{icon:V,label:o.restore,status:s.SEEN}:{icon:k,label:o.dismiss,status:s.DISMISSED}];return c("div",{class:n?"find-verdict":"pair",children:d.map(({icon:a,label:r,status:i},u)=>n?c(E,{icon:a,label:r,onClick:()=>e.run(i)},u):c(D,{icon:a,onClick:()=>e.run(i),children:r},u))})}export{N as V,l as s};
