-- The chat "long": 1,000 prompts and their replies.
INSERT INTO sessions (id, title, workspace, created_at, updated_at, last_message_at, message_count, user_message_count)
VALUES ('long', 'A long chat', 'WORKSPACE', 1700000000, 1700002000, 1700002000, 2000, 1000);

WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1999)
INSERT INTO messages (session_id, idx, role, created_at, content)
SELECT 'long', n, CASE n % 2 WHEN 0 THEN 'user' ELSE 'assistant' END, 1700000000 + n,
    CASE n % 2
        WHEN 0 THEN 'Question ' || (n / 2)
        ELSE 'Answer **' || (n / 2) || '**, with a list:' || char(10, 10) || '- one' || char(10) || '- two' || char(10, 10)
            || '```python' || char(10) || 'print(' || n || ')' || char(10) || '```'
    END
FROM numbers;
