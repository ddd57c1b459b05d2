export { intenticLoader, type IntenticLoaderOptions } from "./loader.js";
