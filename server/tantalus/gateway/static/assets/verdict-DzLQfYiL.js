import{j as s,a8 as a,X as t,a as i,g as n,B as o,b as e}from"./index-D1Lp0w0W.js";import{a as r}from"./action-D5--MBeV.js";import{F as c,S as l}from"./secondhand_pb-CMGbsFCM.js";import{o as u}from"./watcher-actions-CKnwSYdC.js";import{t as d}from"./invitation-BZINgsq7.js";
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const m=[["path",{d:"M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z"}],["path",{d:"m9 10 2 2 4-4"}]],p=[["path",{d:"M9 14 4 9l5-5"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11"}]];
/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */function S(s,a){return e(l.method.setFindStatus,{listingId:s.id,status:a})}function f({find:e,brief:l,onDone:f}){const b=r(async s=>{await S(e,s),s===c.DISMISSED&&u(d.wasDismissed,()=>S(e,e.status)),f?.()});if(!s())return null;const h=[e.status===c.SAVED?{icon:m,label:d.unkeep,status:c.SEEN}:{icon:a,label:d.keep,status:c.SAVED},e.status===c.DISMISSED||e.status===c.GONE?{icon:p,label:d.restore,status:c.SEEN}:{icon:t,label:d.dismiss,status:c.DISMISSED}];return i("div",{class:l?"find-verdict":"pair",children:h.map(({icon:s,label:a,status:t},e)=>l?i(n,{icon:s,label:a,onClick:()=>b.run(t)},e):i(o,{icon:s,onClick:()=>b.run(t),children:a},e))})}export{f as V,S as s};
