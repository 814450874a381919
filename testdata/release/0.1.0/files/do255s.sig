{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "do255s",
      "key": "4376788dddc47f25b75d6fc670fceb0ead38662f57042d0a5ee702efe2558a6a",
      "hash": "sha256",
      "signature": "3f2fe6a5feb8312192ae1af99fc096a8d5c3e65cb512b7e4904719e2a58e675f9aa5a46f66361e690c14471923ad65e9959612f32ff50b2e1461bc4fc980f539"
    }
  ]
}
