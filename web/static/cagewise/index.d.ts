export * from "../../../bindings/js/dist/index.js";
