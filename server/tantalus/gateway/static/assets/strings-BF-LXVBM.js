import{w as o}from"./index-CO4OZe2V.js";const i=o("app.information");export{i as t};
