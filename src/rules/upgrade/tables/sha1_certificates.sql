-- The certificates in a PEM text, each as its DER bytes in hex. NULL for one that is damaged.
CREATE MACRO certificates_in_hex(pem) AS [
  try(hex(from_base64(regexp_replace(block, '\s', '', 'g'))))
  FOR block IN regexp_extract_all(pem, '-----BEGIN CERTIFICATE-----([^-]*)', 1)
];

-- Whether a certificate is signed with SHA-1 and names an issuer other than itself. In DER the algorithm (SHA-1 with
-- RSA, ECDSA or DSA) is followed by the issuer, the two dates and the subject.
CREATE MACRO is_ca_signed_with_sha1(der_hex) AS [
  NOT starts_with(parts.from_subject, parts.issuer)
  FOR parts IN [regexp_extract(
    der_hex,
    '^(?:..)*?(?:06092A864886F70D010105|06072A8648CE3D0401|06072A8648CE380403)(?:0500)?'
      || '((?:..)*?)30..(?:(?:170D|180F)(?:3\d)+5A){2}(.*)',
    ['issuer', 'from_subject']
  )]
][1];
