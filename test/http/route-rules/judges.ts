export default {
  'GET /projects/:project/judges': 'lead',
  'GET /projects/:project/judges/summaries': 'lead',
  'GET /projects/:project/judges/models': 'lead',
  'POST /projects/:project/judges': 'lead',
  'POST /projects/:project/judges/panels': 'lead',
  'POST /projects/:project/judges/prompt': 'lead',
  'GET /projects/:project/judge-versions/:id/plan': 'lead',
  'POST /projects/:project/judge-versions/:id/run': 'lead',
  'DELETE /projects/:project/judge-versions/:id/run': 'lead',
  'PUT /projects/:project/judge-versions/:id/current': 'lead',
  'GET /projects/:project/judge-versions/:id/replies': 'lead',
};
