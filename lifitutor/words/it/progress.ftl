progress-too_large = è troppo grande per essere un file dei progressi
progress-foreign = non è un file dei progressi di lifitutor
progress-damaged = è danneggiato o incompleto
progress-newer = viene da un lifitutor più recente (formato { $format }), quindi bisogna aggiornare lifitutor
progress-store_set_aside = Il salvataggio dei progressi in questo browser non si può leggere: { $cause }. Ne abbiamo messo da parte una copia, che puoi scaricare da «I miei progressi».
