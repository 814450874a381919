{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255s",
      "key": "fdfb5169a2a3fa9041da1166c5dbe0ec623d3577a3b4cb85530ded76b1e8ff76",
      "hash": "blake3",
      "signature": "63cf37f7635fbfa93bad71e679c4bb523242eda47307da22c2cd15f3156e96de757346b42a1f235a5a43b0e4c27b7938"
    }
  ]
}
