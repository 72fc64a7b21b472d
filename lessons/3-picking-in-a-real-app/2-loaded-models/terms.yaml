load:
  glTF:
    {
      means: 'The usual file format for 3D models. A .glb file is glTF in one piece.',
      printed: false,
    }
