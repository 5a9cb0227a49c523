import{c as d,G as p,X as h,a as r,m as E,B as k,i as D}from"./index-CUjKzGBF.js";import{u as I}from"./confirm-Cuv7_Es1.js";import{F as s,S as f}from"./secondhand_pb-B74Ds0-L.js";import{o as M}from"./watcher-actions-Dlzihdr6.js";import{t as o}from"./invitation-Dn7w4Eth.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z"}],["path",{d:"m9 10 2 2 4-4"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const V=[["path",{d:"M9 14 4 9l5-5"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11"}]];function l(t,n){return D(f.method.setFindStatus,{listingId:t.id,status:n})}function b({find:t,brief:n,onDone:S}){const i=I(async a=>{await l(t,a),a===s.DISMISSED&&M(o.wasDismissed,()=>l(t,t.status)),S?.()});if(!d())return null;const m=[t.status===s.SAVED?{icon:B,label:o.unkeep,status:s.SEEN}:{icon:p,label:o.keep,status:s.SAVED},t.status===s.DISMISSED||t.status===s.GONE?{icon:V,label:o.restore,status:s.SEEN}:{icon:h,label:o.dismiss,status:s.DISMISSED}];return r("div",{class:n?"find-verdict":"pair",children:m.map(({icon:a,label:c,status:e},u)=>n?r(E,{icon:a,label:c,onClick:()=>i.run(e)},u):r(k,{icon:a,onClick:()=>i.run(e),children:c},u))})}export{b as V,l as s};
