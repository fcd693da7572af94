/* A stand-in by Vigil: memory classes mean nothing to the model. */
