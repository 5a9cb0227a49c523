import{p as t,am as o,an as s}from"./index-gQ79Im-k.js";import{B as n}from"./menu-9zvhBz8R.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const i=[["line",{x1:"4",x2:"20",y1:"9",y2:"9"}],["line",{x1:"4",x2:"20",y1:"15",y2:"15"}],["line",{x1:"10",x2:"8",y1:"3",y2:"21"}],["line",{x1:"16",x2:"14",y1:"3",y2:"21"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const r=[["path",{d:"M15 21v-8a1 1 0 0 0-1-1h-4a1 1 0 0 0-1 1v8"}],["path",{d:"M3 10a2 2 0 0 1 .709-1.528l7-6a2 2 0 0 1 2.582 0l7 6A2 2 0 0 1 21 10v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const l=[["path",{d:"m22 7-8.991 5.727a2 2 0 0 1-2.009 0L2 7"}],["rect",{x:"2",y:"4",width:"20",height:"16",rx:"2"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const c=[["rect",{width:"20",height:"14",x:"2",y:"3",rx:"2"}],["line",{x1:"8",x2:"16",y1:"21",y2:"21"}],["line",{x1:"12",x2:"12",y1:"17",y2:"21"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const h=[["path",{d:"M10.03 15.76a3 3 0 0 0-1.8-1.8l-5.71-2.08a1 1 0 0 1 .1-1.8l17-7a1 1 0 0 1 1.3 1.3l-7 17a1 1 0 0 1-1.86-.04z"}],["path",{d:"M20.7 3.3 9.34 14.66"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const d=[["path",{d:"M18 16.98h-5.99c-1.1 0-1.95.94-2.48 1.9A4 4 0 0 1 2 17c.01-.7.2-1.4.57-2"}],["path",{d:"m6 17 3.13-5.78c.53-.97.1-2.18-.5-3.1a4 4 0 1 1 6.89-4.06"}],["path",{d:"m12 6 3.13 5.73C15.66 12.7 16.9 13 18 13a4 4 0 0 1 0 8"}]],e=t({title:["Alerts","Avisos"],push:["Notify this device","Notificar a este dispositivo"],pushDetail:["Straight from Tantalus, with no account","Directo desde Tantalus, sin ninguna cuenta"],noPush:["This browser takes no notifications. On an iPhone, add Tantalus to the Home Screen and open it from there.","Este navegador no admite notificaciones. En un iPhone, añade Tantalus a la pantalla de inicio y ábrelo desde ahí."],denied:["Notifications are blocked for this site. Allow them in the browser's settings.","Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador."],noService:[a=>`The browser's push service did not answer: ${a}`,a=>`El servicio de notificaciones del navegador no ha respondido: ${a}`],channels:["Channels","Canales"],on:["On","Activo"],off:["Off","Apagado"],setUp:["Set up","Configurar"],other:["Another service","Otro servicio"],otherDetail:["Discord, Matrix, a webhook and many more","Discord, Matrix, un webhook y muchos más"],name:["Name","Nombre"],nameHint:["Lower-case letters, digits and hyphens.","Minúsculas, cifras y guiones."],url:["Apprise URL","URL de Apprise"],urlHint:["Such as json://host/path. It is never shown again.","Como json://host/ruta. No se vuelve a mostrar."],enabled:["Send alerts here","Enviar avisos por aquí"],carries:["Which alerts","Qué avisos"],all:["All","Todos"],important:["Important","Importantes"],urgent:["Urgent","Urgentes"],test:["Send a test","Enviar una prueba"],tested:["The test was accepted. Look for it there.","Prueba aceptada. Búscala en el canal."],remove:["Remove this channel","Quitar este canal"],removeText:["Its address is forgotten.","Se olvidará su dirección."],quiet:["Quiet hours","Horas de silencio"],quietNote:["Only urgent alerts pass. The rest wait until the end.","Solo pasan los avisos urgentes. El resto espera al final."],from:["From","Desde"],until:["Until","Hasta"],zone:["Time zone","Zona horaria"],serverZone:["The server's","La del servidor"],wording:["For the whole household","Para toda la casa"],language:["Language of alerts","Idioma de los avisos"],via:["Who sends them","Quién los envía"],viaAuto:["The family hub if it runs, or else these channels","El centro familiar si está en marcha; si no, estos canales"],viaHub:["Only the family hub","Solo el centro familiar"],viaOwn:["Only these channels","Solo estos canales"],server:["Server","Servidor"],topic:["Topic","Tema"],topicHint:["Pick one that is hard to guess, and subscribe to it in ntfy.","Elige uno difícil de adivinar y suscríbete en ntfy."],accessToken:["Access token (optional)","Token de acceso (opcional)"],botToken:["Bot token","Token del bot"],botHint:["From @BotFather.","Te lo da @BotFather."],chat:["Chat id","Id del chat"],findChat:["Find the chat that last wrote to the bot","Buscar el último chat que escribió al bot"],useChat:["Send alerts to this chat?","¿Enviar los avisos a este chat?"],port:["Port","Puerto"],user:["User","Usuario"],password:["Password","Contraseña"],sender:["Sender (optional)","Remitente (opcional)"],recipients:["Send to","Enviar a"],webhook:["Incoming webhook","Webhook entrante"]}),u=new Map([["ntfy",n],["telegram",h],["email",l],["slack",i],["toast",c],["hub",r]]);function v(a){return u.get(a)??(s(a)?o:d)}function b(a){switch(a){case"ntfy":return[{name:"notify.ntfy.server",label:e.server,kind:"address"},{name:"NTFY_TOPIC",label:e.topic,hint:e.topicHint},{name:"NTFY_TOKEN",label:e.accessToken,kind:"secret"}];case"telegram":return[{name:"TELEGRAM_TOKEN",label:e.botToken,hint:e.botHint,kind:"secret"},{name:"TELEGRAM_CHAT_ID",label:e.chat}];case"email":return[{name:"SMTP_HOST",label:e.server,hint:"smtp.gmail.com"},{name:"SMTP_PORT",label:e.port,hint:"465",kind:"count"},{name:"SMTP_USER",label:e.user},{name:"SMTP_PASSWORD",label:e.password,kind:"secret"},{name:"SMTP_FROM",label:e.sender},{name:"SMTP_TO",label:e.recipients}];case"slack":return[{name:"SLACK_WEBHOOK_URL",label:e.webhook,kind:"secret"}];default:return[]}}export{h as S,b as f,v as i,e as t};
