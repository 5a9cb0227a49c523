import{w as o}from"./index-CdvoH7xG.js";const p=o("app.discovery");export{p as t};
