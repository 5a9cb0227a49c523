import{w as o}from"./index-CO4OZe2V.js";const p=o("app.home");export{p as t};
