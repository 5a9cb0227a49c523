import{w as p}from"./index-CdvoH7xG.js";const o=p("app.people");export{o as t};
