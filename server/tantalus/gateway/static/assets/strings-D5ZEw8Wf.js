import{w as p}from"./index-CO4OZe2V.js";const o=p("app.people");export{o as t};
