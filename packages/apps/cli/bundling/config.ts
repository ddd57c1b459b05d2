import { bundleOptions } from "./options.js";

export default bundleOptions(process.cwd());
