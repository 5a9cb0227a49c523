import{w as o}from"./index-CdvoH7xG.js";const i=o("app.information");export{i as t};
