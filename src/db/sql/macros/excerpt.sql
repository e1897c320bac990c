-- A message from the cluster as one line of at most 300 characters, to quote in a sentence. NULL if it is blank.
CREATE MACRO excerpt(text) AS
  nullif(regexp_replace(trim(regexp_replace(text, '\s+', ' ', 'g')), '^(.{297}).{4,}$', '\1...'), '');
