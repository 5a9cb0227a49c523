import{c as d,K as p,X as h,a as r,l as E,B as k,g as D}from"./index-1eroUzP0.js";import{u as I}from"./confirm-p_LEsFJP.js";import{F as s,S as f}from"./secondhand_pb-ByvsdMRh.js";import{o as M}from"./watcher-actions-i_2wfynK.js";import{t as o}from"./invitation-2KbPf1e3.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z"}],["path",{d:"m9 10 2 2 4-4"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const V=[["path",{d:"M9 14 4 9l5-5"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11"}]];function l(t,n){return D(f.method.setFindStatus,{listingId:t.id,status:n})}function N({find:t,brief:n,onDone:S}){const c=I(async a=>{await l(t,a),a===s.DISMISSED&&M(o.wasDismissed,()=>l(t,t.status)),S?.()});if(!d())return null;const m=[t.status===s.SAVED?{icon:B,label:o.unkeep,status:s.SEEN}:{icon:p,label:o.keep,status:s.SAVED},t.status===s.DISMISSED||t.status===s.GONE?{icon:V,label:o.restore,status:s.SEEN}:{icon:h,label:o.dismiss,status:s.DISMISSED}];return r("div",{class:n?"find-verdict":"pair",children:m.map(({icon:a,label:e,status:i},u)=>n?r(E,{icon:a,label:e,onClick:()=>c.run(i)},u):r(k,{icon:a,onClick:()=>c.run(i),children:e},u))})}export{N as V,l as s};
