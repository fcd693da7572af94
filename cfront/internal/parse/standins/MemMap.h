/* A stand-in by Vigil: sections mean nothing to the model. */
#undef MEMMAP_ERROR
