{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bn254",
      "key": "a5431fdebc0f5a7b497cde4dead635fca039395134577634f00034865b917968201ba160ac89f48db2d408f94f046d19645207f70bb2581d8f8256e0d8b0da43",
      "hash": "blake3",
      "signature": "91f21f45b088b66532c8dc56fff4a263948914a38662b4b0ffb10cfca33a4e03"
    }
  ]
}
