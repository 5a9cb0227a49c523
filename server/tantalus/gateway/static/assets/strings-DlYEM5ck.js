import{w as o}from"./index-CdvoH7xG.js";const p=o("app.home");export{p as t};
