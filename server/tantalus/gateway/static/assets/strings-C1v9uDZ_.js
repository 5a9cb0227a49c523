import{w as o}from"./index-CO4OZe2V.js";const p=o("app.discovery");export{p as t};
