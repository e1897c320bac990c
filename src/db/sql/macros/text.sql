-- `shop/cart`, or the bare name of a cluster-scoped object.
CREATE MACRO qualified(namespace, name) AS concat_ws('/', namespace, name);

-- An entry of a finding's `related` list.
CREATE MACRO ref(kind, namespace, name) AS {kind: kind, namespace: namespace::VARCHAR, name: name};

-- `1 pod`, `3 pods`.
CREATE MACRO counted(amount, noun) AS concat(amount, ' ', noun, if(amount = 1, '', 's'));

-- `a, b, c and 4 more`.
CREATE MACRO abridged(items) AS
  concat(array_to_string(items[:3], ', '), if(len(items) > 3, concat(' and ', len(items) - 3, ' more'), ''));

-- Text from a dump as one word of a suggested command.
CREATE MACRO shell_word(word) AS
  if(regexp_full_match(word, '[\w@%+=:,./][\w@%+=:,./-]*'), word, '''' || replace(word, '''', '''\''''') || '''');

-- An object as arguments of `oc`: `deployment/cart -n shop`.
CREATE MACRO oc_target(kind, namespace, name) AS
  concat(shell_word(lower(kind) || '/' || name), ' -n ' || shell_word(namespace::VARCHAR));
