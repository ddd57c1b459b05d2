// Importing the package itself on demand would keep the bundler from splitting it.
export { diffPaths } from "@mortise/host/internal";
