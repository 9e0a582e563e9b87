export default {
  'POST /demo': 'user',
  'GET /projects/:project/rubrics': 'reviewer',
  'GET /projects/:project/rubrics/:id': 'reviewer',
  'GET /projects/:project/rubrics/:id/yaml': 'reviewer',
  'POST /projects/:project/rubrics': 'lead',
  'POST /projects/:project/rubric-file': 'lead',
  'GET /projects/:project/rubric-usage': 'lead',
  'GET /projects/:project/answers': 'reviewer',
  'GET /projects/:project/answers/:key': 'reviewer',
  'PUT /projects/:project/answers/:key': 'reviewer',
  'POST /projects/:project/answers/:key/check': 'reviewer',
};
