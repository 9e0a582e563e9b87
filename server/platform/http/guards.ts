import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import helmet from 'helmet';
import { forbidden, UserError } from '../../domain/errors.ts';
import { type Addresses, isOwnName } from './addresses.ts';

const MINUTE = 60_000;

export function securityHeaders({ publicUrl }: Addresses): RequestHandler {
  // On plain HTTP, these would send assets to an HTTPS port that is not there, or fill the console with errors.
  const https = publicUrl?.protocol === 'https:';
  return helmet({
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
      },
    },
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    referrerPolicy: { policy: 'same-origin' },
  });
}

export function refuseForeignHosts(addresses: Addresses): RequestHandler {
  return (request, _response, next) => {
    const name = (request.headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
    if (isOwnName(name, addresses)) return next();
    throw forbidden(
      'Banca does not answer under this name. If it is yours, whoever runs the server must give it as the public address: see docs/operating.md.',
      'O Banca não responde por este nome. Se ele é seu, quem cuida do servidor deve indicá-lo como endereço público: veja docs/operating.md.',
    );
  };
}

/** Browsers name the page behind every write; scripts name none, and carry no cookie by accident. */
export function refuseCrossSiteWrites({ publicUrl }: Addresses): RequestHandler {
  return (request, _response, next) => {
    const { origin, host, 'sec-fetch-site': site } = request.headers;
    const ours = origin === undefined || [`http://${host}`, publicUrl?.origin].includes(origin);
    if (['GET', 'HEAD'].includes(request.method) || (ours && site !== 'cross-site')) return next();
    throw forbidden(
      'This change came from another site and was refused. Behind a proxy, whoever runs the server must give its public address: see docs/operating.md.',
      'Esta alteração veio de outro site e foi recusada. Atrás de um proxy, quem cuida do servidor deve indicar o endereço público dele: veja docs/operating.md.',
    );
  };
}

const tooMany = (en: string, pt: string): RequestHandler => {
  return (_request, _response, next) => next(new UserError('rate_limited', { en, pt }));
};

/** Far above a team's pace, even when a whole office shares one address. */
export const limitRequests = (): RequestHandler =>
  rateLimit({
    windowMs: MINUTE,
    limit: 60_000,
    validate: false,
    handler: tooMany('Too many requests. Wait a minute.', 'Requisições demais. Aguarde um minuto.'),
  });

export const limitFailedSignIns = (): RequestHandler =>
  rateLimit({
    windowMs: 10 * MINUTE,
    limit: 30,
    validate: false,
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, response) => response.statusCode !== 401,
    handler: tooMany(
      'Too many attempts to sign in. Wait ten minutes and open the link again.',
      'Tentativas de acesso demais. Aguarde dez minutos e abra o link de novo.',
    ),
  });

const MOST_INTAKE = 32;

/** A sender that outruns the disk is told to wait, before its body is read. */
export function limitIntake(): RequestHandler {
  const refuse = tooMany(
    `Banca already has ${MOST_INTAKE} requests of traffic in hand. Send this one again in a moment.`,
    `O Banca já está tratando ${MOST_INTAKE} requisições de tráfego. Envie esta de novo em instantes.`,
  );
  let open = 0;
  return (request, response, next) => {
    if (open >= MOST_INTAKE) return refuse(request, response.set('Retry-After', '1'), next);
    open++;
    response.once('close', () => open--);
    next();
  };
}
