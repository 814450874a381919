{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bw6-672",
      "key": "a00000001850833c5264582c31da53e27d3ed6f82e60f5891de7a332f21bdb26baa4bd1f3bf2d5c0b33119593c1c0244ff6823a2c6d10999662e5fb44dceaa4be9946139a9d35b6df6c5cb3aa4d301ffb804e2b8f0fc77d8",
      "hash": "blake3",
      "signature": "a00000004abd9651092cbdcac6b8db7b66f581380fe46ba238ae4dd3f6b0c6f484e53189669e7242218656be212e1c5668a6c8d566a426eb0d73365d0201eb50816bf1a85d1f229cacfd1dc6eae5675e0fb0a16519ffb891"
    }
  ]
}
